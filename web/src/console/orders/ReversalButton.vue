<script setup lang="ts">
import { api, keyed } from "@/api/client";
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import TextField from "@/ui/form/TextField.vue";
import { t } from "./messages";

const { orderId } = defineProps<{ orderId: string }>();
const emit = defineEmits<{ undone: [] }>();

async function undo(reason: string, key: string) {
  await api.POST("/api/orders/{id}/redemption-reversals", {
    params: { path: { id: orderId }, header: keyed(key) },
    body: { reason },
  });
  emit("undone");
}
</script>

<template>
  <AppDialog :title="t.undo" :button="t.undo">
    <FormValue v-slot="{ typed }" initial="">
      <AppForm
        :action="(key) => undo(typed.value, key)"
        :label="t.undo"
        :done="t.undone"
        :refusals="{ FORBIDDEN: ({ branchId }) => (branchId ? t.askTheBranch : t.askAManager) }"
      >
        <p>{{ t.undoQuestion(orderId) }}</p>
        <TextField v-model="typed.value" name="reason" :label="t.reason" :hint="t.reasonHint" maxlength="200" />
      </AppForm>
    </FormValue>
  </AppDialog>
</template>
