<script setup lang="ts">
import { api, body } from "@/api/client";
import { useList, useRead } from "@/api/queries";
import { nullIf } from "@/api/refusal";
import { dateTime } from "@/locale/times";
import LoadedData from "@/ui/LoadedData.vue";
import PageHeading from "@/ui/PageHeading.vue";
import UserWallet from "../admin/UserWallet.vue";
import OrderTable from "../orders/OrderTable.vue";
import BlockButton from "./BlockButton.vue";
import BuyerLines from "./BuyerLines.vue";
import { t } from "./messages";

const { id } = defineProps<{ id: string }>();
const path = { id };

/** Orders outlive their buyer's account. */
const account = useRead(["userById", id], () =>
  body(api.GET("/api/users/{id}", { params: { path } })).catch(nullIf("NOT_FOUND")),
);
const orders = useList(
  ["ordersOf", id],
  (cursor) => api.GET("/api/users/{id}/orders", { params: { path, query: { cursor, limit: 10 } } }),
  { every: 10_000 },
);
</script>

<template>
  <LoadedData v-slot="{ data: user }" :from="account">
    <PageHeading :title="user?.nickname ?? t.buyer(id)" back="/admin/support">
      <BlockButton v-if="user" :user />
    </PageHeading>
    <p v-if="user" class="row wrap">
      {{ user.phone }} <span class="muted">{{ t.buyer(id) }}</span>
      <span v-if="user.admin" class="badge info">{{ t.admin }}</span>
    </p>
    <p v-else class="note warn">{{ t.deleted }}</p>
    <p v-if="user?.block" class="note hot">{{ t.blockedSince(dateTime(user.block.since), user.block.reason) }}</p>
    <h2>{{ t.orders }}</h2>
    <OrderTable :orders :empty="t.noOrders" />
    <div v-if="user" class="split">
      <section class="stack">
        <h2>{{ t.wallet }}</h2>
        <UserWallet :user />
      </section>
      <section class="stack"><BuyerLines :id /></section>
    </div>
  </LoadedData>
</template>
