<script setup lang="ts">
import { explain } from "@/api/explain";
import type { Shop } from "@/api/schema";
import AppDialog from "@/ui/AppDialog.vue";
import { common } from "@/ui/messages";
import { percent, useCommission } from "./commission";
import CommissionForm from "./CommissionForm.vue";

const { shop } = defineProps<{ shop: Shop }>();
const commission = useCommission(() => shop.id);
</script>

<template>
  <tr>
    <td class="text">
      <RouterLink :to="`/console/${shop.id}/statement`" class="link">{{ shop.name }}</RouterLink>
    </td>
    <td v-if="commission.data">{{ percent(commission.data.basisPoints) }}</td>
    <td v-else class="text muted">{{ commission.error ? explain(commission.error) : common.loading }}</td>
    <td>
      <AppDialog :title="shop.name" :button="common.edit">
        <CommissionForm :shop-id="shop.id" :current="commission.data?.basisPoints" />
      </AppDialog>
    </td>
  </tr>
</template>
