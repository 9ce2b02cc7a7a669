<script setup lang="ts">
import { refDebounced } from "@vueuse/core";
import { computed, toRef } from "vue";
import { t as shopWords } from "@/shops/messages";
import { useShops } from "@/shops/shops";
import ChipGroup from "@/ui/ChipGroup.vue";
import { ANY_TEXT, useFilters } from "@/ui/filters";
import LoadedList from "@/ui/LoadedList.vue";
import { common } from "@/ui/messages";
import SearchInput from "@/ui/SearchInput.vue";
import { t as settings } from "../shop/messages";
import { t } from "./messages";

const statuses = ["OPEN", "CLOSED"] as const;
const filters = useFilters({ q: ANY_TEXT, status: statuses });
const words = refDebounced(toRef(filters, "q"), 250);
const options = computed(() => statuses.map((value) => ({ value, label: settings.statuses[value] })));
const found = useShops(() => ({ q: words.value || undefined, status: filters.status }));
</script>

<!-- Finds shops among all, open or closed. The slot shows them. -->
<template>
  <div class="row wrap">
    <SearchInput v-model="filters.q" :label="shopWords.search" />
    <ChipGroup v-model="filters.status" :label="common.status" :options />
  </div>
  <LoadedList v-slot="{ items }" :from="found" :empty="t.noShops"><slot :shops="items" /></LoadedList>
</template>

<style scoped>
input {
  flex: 1 200px;
}
</style>
