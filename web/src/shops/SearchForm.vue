<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import SearchInput from "@/ui/SearchInput.vue";
import { t } from "./messages";

const router = useRouter();
const q = ref("");
</script>

<template>
  <form role="search" @submit.prevent="router.push({ path: '/shops', query: { q: q || undefined } })">
    <SearchInput v-model="q" :label="t.search" />
  </form>
</template>
