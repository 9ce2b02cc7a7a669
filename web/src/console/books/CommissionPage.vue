<script setup lang="ts">
import DataTable from "@/ui/DataTable.vue";
import { common } from "@/ui/messages";
import PageHeading from "@/ui/PageHeading.vue";
import ShopSearch from "../admin/ShopSearch.vue";
import CommissionRow from "./CommissionRow.vue";
import { t } from "./messages";
</script>

<template>
  <PageHeading :title="t.commission" />
  <p class="muted">{{ t.commissionHint }}</p>
  <ShopSearch v-slot="{ shops }">
    <DataTable :label="t.commission" :columns="[t.shop, t.rate, common.actions]">
      <CommissionRow v-for="shop in shops" :key="shop.id" :shop />
    </DataTable>
  </ShopSearch>
</template>
