<script setup lang="ts">
import { api, body } from "@/api/client";
import { useRead } from "@/api/queries";
import { nullIf } from "@/api/refusal";
import AppDialog from "@/ui/AppDialog.vue";
import LoadedData from "@/ui/LoadedData.vue";
import { t } from "./messages";
import ReviewForm from "./ReviewForm.vue";
import ReviewItem from "./ReviewItem.vue";

/** A review outlasts a refund, so an order that is no longer `served` may have one. */
const { orderId: id } = defineProps<{ orderId: string; served: boolean }>();

const own = useRead(["own-review", id], () =>
  body(api.GET("/api/orders/{id}/review", { params: { path: { id } } })).catch(nullIf("NOT_FOUND")),
);
</script>

<template>
  <LoadedData v-if="served || own.data" v-slot="{ data: review }" :from="own">
    <section v-if="review" class="card stack" :aria-label="t.yours">
      <h2>{{ t.yours }}</h2>
      <ReviewItem :review />
    </section>
    <div v-else class="card row wrap between">
      <strong>{{ t.ask }}</strong>
      <AppDialog :title="t.write">
        <template #trigger>
          <button type="button" class="button primary">{{ t.write }}</button>
        </template>
        <ReviewForm :order-id="id" />
      </AppDialog>
    </div>
  </LoadedData>
</template>
