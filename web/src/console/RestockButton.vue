<script setup lang="ts">
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import NumberField from "@/ui/form/NumberField.vue";
import { common } from "@/ui/messages";
import { t } from "./messages";

defineProps<{ name: string; adjust: (delta: number, key: string) => Promise<unknown> }>();
const noDelta = undefined as number | undefined;
</script>

<template>
  <AppDialog :title="`${t.restock}: ${name}`" :button="t.restock">
    <FormValue v-slot="{ typed }" :initial="noDelta">
      <AppForm :action="(key) => adjust(typed.value!, key)" :label="common.save" :done="t.restocked">
        <NumberField
          v-model="typed.value"
          name="delta"
          kind="whole"
          :label="t.delta"
          :hint="t.deltaHint"
          :min="-Infinity"
        />
      </AppForm>
    </FormValue>
  </AppDialog>
</template>
