<script setup lang="ts">
import { api, body } from "@/api/client";
import { useRead } from "@/api/queries";
import { nullIf } from "@/api/refusal";
import type { Device } from "@/api/schema";
import { dateTime } from "@/locale/times";
import ConfirmButton from "@/ui/ConfirmButton.vue";
import LoadedList from "@/ui/LoadedList.vue";
import PageHeading from "@/ui/PageHeading.vue";
import { t } from "./messages";

const devices = useRead(["devices"], async () => (await body(api.GET("/api/me/devices"))).items);

function nameOf({ name }: Device) {
  const translations = new Map(Object.entries<string>(t.apps));
  const parts = name?.split(" · ").map((part) => translations.get(part) ?? part);
  return parts?.join(" · ") ?? t.unknown;
}

/** One that is not found is ended already, perhaps by a try whose answer was lost. */
async function end({ id }: Device) {
  await api.DELETE("/api/me/devices/{id}", { params: { path: { id } } }).catch(nullIf("NOT_FOUND"));
}
</script>

<template>
  <div class="stack narrow">
    <PageHeading :title="t.devices" back="/me" />
    <LoadedList v-slot="{ items }" :from="devices" :empty="t.none">
      <p class="muted">{{ t.about }}</p>
      <ul class="card divided">
        <li v-for="device in items" :key="device.id" class="row">
          <div class="grow">
            <strong>{{ nameOf(device) }}</strong>
            <p class="muted">{{ t.loggedIn(dateTime(device.createdAt)) }}</p>
            <p v-if="!device.current" class="muted">{{ t.lastUsed(dateTime(device.lastUsedAt)) }}</p>
          </div>
          <span v-if="device.current" class="badge info">{{ t.current }}</span>
          <ConfirmButton
            v-else
            class="small"
            :label="t.end"
            :question="t.endQuestion(nameOf(device))"
            :action="() => end(device)"
            :done="t.ended"
          />
        </li>
      </ul>
    </LoadedList>
  </div>
</template>
