<script setup lang="ts">
import { computed } from "vue";
import { api, keyed } from "@/api/client";
import type { Due } from "@/api/schema";
import { yuan } from "@/locale/numbers";
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import TextField from "@/ui/form/TextField.vue";
import { spanOf, t } from "./messages";

const { due } = defineProps<{ due: Due; zone: string }>();
const amount = computed(() => yuan(due.statement.payableCents));

const record = (reference: string, key: string) =>
  api.POST("/api/shops/{shopId}/payouts", {
    params: { path: { shopId: due.shopId }, header: keyed(key) },
    body: { until: due.until, reference, expectedAmountCents: due.statement.payableCents },
  });
</script>

<template>
  <AppDialog :title="t.record" :button="t.record">
    <FormValue v-slot="{ typed }" initial="">
      <AppForm :action="(key) => record(typed.value, key)" :label="t.record" :done="t.payoutRecorded">
        <p>{{ t.recordQuestion(amount, due.shopName ?? due.shopId) }}</p>
        <p class="muted">{{ spanOf(due, zone) }}</p>
        <TextField
          v-model="typed.value"
          name="reference"
          :label="t.reference"
          :hint="t.referenceHint"
          maxlength="64"
          autocomplete="off"
        />
      </AppForm>
    </FormValue>
  </AppDialog>
</template>
