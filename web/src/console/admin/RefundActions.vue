<script setup lang="ts">
import { computed } from "vue";
import { api } from "@/api/client";
import type { StuckRefund } from "@/api/schema";
import { yuan } from "@/locale/numbers";
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import TextField from "@/ui/form/TextField.vue";
import { t } from "./messages";

const { refund } = defineProps<{ refund: StuckRefund }>();
const params = { path: { id: refund.orderId, attempt: refund.attempt }, query: { number: refund.number } };
const refusals = computed(() => ({
  IN_PROGRESS: t.requestOnItsWay,
  WRONG_STATUS: t.refundedElsewhere,
  METHOD_UNAVAILABLE: t.lookInConsole,
}));

const hold = () => api.POST("/api/admin/refunds/{id}/{attempt}/hold", { params });
const settle = (reference: string) =>
  api.POST("/api/admin/refunds/{id}/{attempt}/settlement", { params, body: { reference } });
</script>

<template>
  <div class="row wrap">
    <AppDialog :title="t.hold" :button="t.hold">
      <AppForm :action="hold" :label="t.hold" :done="t.held" :refusals>
        <p>{{ t.holdQuestion }}</p>
      </AppForm>
    </AppDialog>
    <AppDialog :title="t.settle" :button="t.settle">
      <FormValue v-slot="{ typed }" initial="">
        <AppForm :action="() => settle(typed.value)" :label="t.settle" :done="t.settled" :refusals>
          <p>{{ t.settleQuestion(yuan(refund.amountCents), refund.orderId) }}</p>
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
  </div>
</template>
