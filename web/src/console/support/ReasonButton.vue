<script setup lang="ts">
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import TextField from "@/ui/form/TextField.vue";
import { t } from "./messages";

defineOptions({ inheritAttrs: false });
defineProps<{
  label: string;
  question: string;
  /** Says who will read the reason. */
  hint: string;
  action: (reason: string) => Promise<unknown>;
  done: string;
}>();
</script>

<template>
  <AppDialog :title="label">
    <template #trigger>
      <button type="button" class="button" v-bind="$attrs">{{ label }}</button>
    </template>
    <FormValue v-slot="{ typed }" initial="">
      <AppForm :action="() => action(typed.value)" :label :done>
        <p>{{ question }}</p>
        <TextField v-model="typed.value" name="reason" :label="t.reason" :hint maxlength="200" autocomplete="off" />
      </AppForm>
    </FormValue>
  </AppDialog>
</template>
