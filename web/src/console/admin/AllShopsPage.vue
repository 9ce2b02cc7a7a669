<script setup lang="ts">
import AddButton from "@/ui/AddButton.vue";
import PageHeading from "@/ui/PageHeading.vue";
import ShopForm from "../shop/ShopForm.vue";
import ShopTable from "../shop/ShopTable.vue";
import { t } from "./messages";
import ShopSearch from "./ShopSearch.vue";
</script>

<template>
  <PageHeading :title="t.shops">
    <AddButton :label="t.newShop" class="primary"><ShopForm /></AddButton>
  </PageHeading>
  <ShopSearch v-slot="{ shops }"><ShopTable :shops /></ShopSearch>
</template>
