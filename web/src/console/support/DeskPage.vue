<script setup lang="ts">
import { ref, watch } from "vue";
import { ANY_TEXT, useFilters } from "@/ui/filters";
import PageHeading from "@/ui/PageHeading.vue";
import SearchInput from "@/ui/SearchInput.vue";
import BlockedUsers from "./BlockedUsers.vue";
import { t } from "./messages";
import SearchResults from "./SearchResults.vue";

const filters = useFilters({ q: ANY_TEXT });
const typed = ref(filters.q);
watch(
  () => filters.q,
  (q) => (typed.value = q),
);
</script>

<template>
  <PageHeading :title="t.desk" />
  <form class="card stack tight" role="search" @submit.prevent="filters.q = typed">
    <div class="row">
      <SearchInput v-model="typed" class="grow" :label="t.search" autocomplete="off" aria-describedby="search-hint" />
      <button class="button primary">{{ t.find }}</button>
    </div>
    <p id="search-hint" class="muted">{{ t.searchHint }}</p>
  </form>
  <SearchResults v-if="filters.q" :key="filters.q" :q="filters.q" />
  <BlockedUsers v-else />
</template>

<style scoped>
button {
  flex: none;
}
</style>
