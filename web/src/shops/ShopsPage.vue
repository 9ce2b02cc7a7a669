<script setup lang="ts">
import { LocateFixed } from "@lucide/vue";
import { refDebounced } from "@vueuse/core";
import { computed, toRef } from "vue";
import { explain } from "@/api/explain";
import { Refusal } from "@/api/refusal";
import ChipGroup from "@/ui/ChipGroup.vue";
import { ANY_TEXT, useFilters } from "@/ui/filters";
import LoadedList from "@/ui/LoadedList.vue";
import { common } from "@/ui/messages";
import PageHeading from "@/ui/PageHeading.vue";
import SearchInput from "@/ui/SearchInput.vue";
import FoundVouchers from "./FoundVouchers.vue";
import { t } from "./messages";
import { usePosition } from "./position";
import ShopCards from "./ShopCards.vue";
import { distance, inPages, useCategories, useShops } from "./shops";

const radii = ["", "1000", "3000", "10000"] as const;
const filters = useFilters({ q: ANY_TEXT, categoryId: /^\d+$/, near: ["", "me"], radius: radii });
const words = refDebounced(toRef(filters, "q"), 250);

const position = usePosition(() => filters.near !== "");
const here = computed(() => (filters.near && !position.error ? position.data : undefined));
const toggleNear = () => Object.assign(filters, { near: filters.near ? "" : "me", radius: "" });

const shops = useShops(() => ({
  q: words.value || undefined,
  categoryId: filters.categoryId || undefined,
  ...(here.value && { ...here.value, radiusMeters: Number(filters.radius) || undefined }),
}));

const categories = useCategories();
const categoryOptions = computed(() => [
  { value: "", label: common.all },
  ...(categories.data ?? []).map(({ id, name }) => ({ value: id, label: name })),
]);
const radiusOptions = computed(() =>
  radii.map((value) => ({ value, label: value ? t.within(distance(Number(value))) : common.all })),
);
</script>

<template>
  <PageHeading :title="t.shops">
    <button type="button" class="chip" :aria-pressed="filters.near !== ''" @click="toggleNear">
      <LocateFixed />{{ t.nearMe }}
    </button>
  </PageHeading>
  <SearchInput v-model="filters.q" :label="t.search" />
  <ChipGroup v-model="filters.categoryId" class="scrolling" :label="t.category" :options="categoryOptions" />
  <ChipGroup v-if="here" v-model="filters.radius" class="scrolling" :label="t.radius" :options="radiusOptions" />
  <p v-else-if="filters.near && position.error" class="note warn" role="alert">
    {{ position.error instanceof Refusal ? explain(position.error) : t.noPosition }}
  </p>
  <p v-else-if="filters.near" class="muted" role="status">{{ t.locating }}</p>
  <p v-if="words && shops.data?.length === 0" class="muted" role="status">{{ t.none }}</p>
  <LoadedList v-else v-slot="{ items }" :from="shops" :empty="t.none">
    <ul class="grid">
      <ShopCards v-for="(page, index) in inPages(items)" :key="index" :shops="page" />
    </ul>
  </LoadedList>
  <FoundVouchers v-if="words" :title="t.foundVouchers" :query="{ q: words }" />
</template>
