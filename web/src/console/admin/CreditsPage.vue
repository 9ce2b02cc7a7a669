<script setup lang="ts">
import { ref } from "vue";
import { useRead } from "@/api/queries";
import { ANY_TEXT, useFilters } from "@/ui/filters";
import AppForm from "@/ui/form/AppForm.vue";
import TextField from "@/ui/form/TextField.vue";
import LoadedData from "@/ui/LoadedData.vue";
import { common } from "@/ui/messages";
import PageHeading from "@/ui/PageHeading.vue";
import { t } from "./messages";
import { userWith } from "./users";
import UserWallet from "./UserWallet.vue";

const filters = useFilters({ phone: ANY_TEXT });
const typed = ref(filters.phone);

async function find() {
  const phone = typed.value;
  await userWith(phone);
  filters.phone = phone;
}

const found = useRead(
  () => ["user", filters.phone],
  () => userWith(filters.phone),
  { enabled: () => filters.phone !== "" },
);
</script>

<template>
  <PageHeading :title="t.credits" />
  <div class="split">
    <AppForm class="card" :action="find" :label="t.find" :refusals="{ NOT_FOUND: t.noUser }" quiet>
      <TextField v-model="typed" name="phone" :label="common.phone" type="tel" autocomplete="off" />
    </AppForm>
    <!-- Money must never go to the user of an earlier number. -->
    <div v-if="typed && typed === filters.phone" class="stack">
      <LoadedData v-slot="{ data: user }" :from="found"><UserWallet :key="user.id" :user /></LoadedData>
    </div>
  </div>
</template>
