<script setup lang="ts">
import { api, body } from "@/api/client";
import { useRead } from "@/api/queries";
import { nullIf } from "@/api/refusal";
import OrderDetails from "@/orders/OrderDetails.vue";
import StatusBadge from "@/orders/StatusBadge.vue";
import EmptyState from "@/ui/EmptyState.vue";
import LoadedData from "@/ui/LoadedData.vue";
import { usersWith } from "../admin/users";
import { t } from "./messages";
import UserLine from "./UserLine.vue";

const { q } = defineProps<{ q: string }>();

const found = useRead(["deskSearch", q], async () => {
  const [users, orders] = await Promise.all([
    // The server says what counts as a phone.
    usersWith(q).catch(nullIf("INVALID_REQUEST")),
    body(api.GET("/api/admin/order-search", { params: { query: { q } } })),
  ]);
  return { users: users ?? [], orders: orders.items };
});
</script>

<template>
  <LoadedData v-slot="{ data: { users, orders } }" :from="found">
    <ul v-if="users.length" class="card divided">
      <UserLine v-for="user in users" :key="user.id" :user />
    </ul>
    <section v-for="order in orders" :key="order.id" class="card stack">
      <div class="row wrap">
        <h2 class="grow">{{ order.title }}</h2>
        <StatusBadge :status="order.status" />
      </div>
      <div class="row wrap">
        <RouterLink class="button small" :to="`/admin/support/${order.buyerId}`">{{ t.seeBuyer }}</RouterLink>
        <RouterLink class="button small" :to="`/console/${order.shopId}/orders?q=${order.id}`">{{
          t.seeShop
        }}</RouterLink>
      </div>
      <OrderDetails :order />
    </section>
    <EmptyState v-if="!users.length && !orders.length" :text="t.nothingFound" />
  </LoadedData>
</template>
