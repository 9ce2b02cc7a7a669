<script setup lang="ts">
import { computed, ref } from "vue";
import { api } from "@/api/client";
import { parseYuan } from "@/locale/numbers";
import AppForm from "@/ui/form/AppForm.vue";
import TextField from "@/ui/form/TextField.vue";
import { common } from "@/ui/messages";
import { t } from "./messages";

const WHOLE = 10_000;

const { shopId, current } = defineProps<{ shopId: string; /** In basis points. */ current?: number }>();
const typed = ref(current === undefined ? "" : String(current / 100));
/** Basis points are to a percentage what cents are to yuan. */
const basisPoints = computed(() => parseYuan(typed.value.replace(/[%％]\s*$/, "")));
const objection = computed(() => (typed.value && (basisPoints.value ?? Infinity) > WHOLE ? t.notARate : undefined));

const save = () =>
  api.PUT("/api/shops/{shopId}/commission", {
    params: { path: { shopId } },
    body: { basisPoints: basisPoints.value! },
  });
</script>

<template>
  <AppForm :action="save" :label="common.save" :done="common.saved">
    <TextField
      v-model="typed"
      name="basisPoints"
      :label="`${t.rate} (%)`"
      :hint="t.commissionHint"
      :objection
      inputmode="decimal"
      autocomplete="off"
    />
  </AppForm>
</template>
