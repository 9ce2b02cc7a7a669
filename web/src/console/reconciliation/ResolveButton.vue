<script setup lang="ts">
import { computed } from "vue";
import { api } from "@/api/client";
import AppDialog from "@/ui/AppDialog.vue";
import AppForm from "@/ui/form/AppForm.vue";
import FormValue from "@/ui/form/FormValue.vue";
import TextField from "@/ui/form/TextField.vue";
import { t } from "./messages";

defineProps<{ ids: string[]; label: string; text: string }>();
const refusals = computed(() => ({ WRONG_STATUS: t.resolvedElsewhere, NOT_FOUND: t.withdrawn }));

const resolve = (resolution: { differenceIds: string[]; note: string }) =>
  api.POST("/api/admin/reconciliations/resolutions", { body: resolution });
</script>

<template>
  <AppDialog :title="label" :button="label">
    <!-- It resolves those that were on screen when it was opened, whatever the list has loaded since. -->
    <FormValue v-slot="{ typed }" :initial="{ differenceIds: ids, note: '' }">
      <AppForm :action="() => resolve(typed.value)" :label="t.resolve" :done="t.resolvedNews" :refusals>
        <p>{{ text }}</p>
        <TextField
          v-model="typed.value.note"
          name="note"
          :label="t.note"
          :hint="t.noteHint"
          :rows="3"
          maxlength="500"
        />
      </AppForm>
    </FormValue>
  </AppDialog>
</template>
