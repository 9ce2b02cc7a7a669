<script setup lang="ts">
import { Download } from "@lucide/vue";
import { refDebounced } from "@vueuse/core";
import { computed } from "vue";
import { api, body } from "@/api/client";
import { useList, useRead } from "@/api/queries";
import { yuan } from "@/locale/numbers";
import ActionButton from "@/ui/ActionButton.vue";
import { saveFile } from "@/ui/download";
import { ANY_TEXT, useFilters } from "@/ui/filters";
import PageHeading from "@/ui/PageHeading.vue";
import SearchInput from "@/ui/SearchInput.vue";
import StatTile from "@/ui/StatTile.vue";
import { t as menu } from "../messages";
import { t as support } from "../support/messages";
import { queryOf, useOrderFilter } from "./filter";
import FoundOrders from "./FoundOrders.vue";
import { t } from "./messages";
import OrderFilters from "./OrderFilters.vue";
import OrderTable from "./OrderTable.vue";
import { sumOf } from "./totals";

const { shopId } = defineProps<{ shopId: string }>();
const filter = useOrderFilter();
const search = useFilters({ q: ANY_TEXT });
const words = refDebounced(
  computed(() => search.q),
  400,
);
const params = computed(() => ({ path: { shopId }, query: queryOf(filter) }));

const orders = useList(
  () => ["shopOrders", params.value],
  (cursor) =>
    api.GET("/api/shops/{shopId}/orders", { params: { ...params.value, query: { ...params.value.query, cursor } } }),
  { every: 10_000 },
);
const totals = useRead(
  () => ["orderTotals", params.value],
  () => body(api.GET("/api/shops/{shopId}/order-totals", { params: params.value })),
  { every: 10_000 },
);

async function download() {
  const file = await body(api.GET("/api/shops/{shopId}/orders.csv", { params: params.value, parseAs: "blob" }));
  saveFile(file, `orders-${shopId}.csv`);
}
</script>

<template>
  <PageHeading :title="menu.orders">
    <ActionButton v-if="!words" :action="download" :done="t.exported"><Download />{{ t.export }}</ActionButton>
  </PageHeading>
  <SearchInput v-model="search.q" :label="support.findOrder" :placeholder="support.findOrderHint" />
  <FoundOrders v-if="words" :shop-id :q="words" />
  <template v-else>
    <OrderFilters :model-value="filter" :shop-id />
    <div v-if="totals.data" class="fields tiles">
      <StatTile
        v-for="(label, group) in t.groups"
        :key="group"
        :label
        :value="yuan(sumOf(totals.data.items, group).totalCents)"
        :note="t.count(sumOf(totals.data.items, group).count)"
      />
    </div>
    <OrderTable :orders :empty="t.none" />
  </template>
</template>
