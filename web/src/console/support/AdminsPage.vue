<script setup lang="ts">
import { ref } from "vue";
import { api } from "@/api/client";
import { useList } from "@/api/queries";
import { session } from "@/api/session";
import ConfirmButton from "@/ui/ConfirmButton.vue";
import AppForm from "@/ui/form/AppForm.vue";
import TextField from "@/ui/form/TextField.vue";
import LoadedList from "@/ui/LoadedList.vue";
import { common } from "@/ui/messages";
import PageHeading from "@/ui/PageHeading.vue";
import { userWith } from "../admin/users";
import { t } from "./messages";
import UserLine from "./UserLine.vue";

const phone = ref("");
const admins = useList(["admins"], (cursor) => api.GET("/api/admins", { params: { query: { cursor } } }));

async function add() {
  const user = await userWith(phone.value);
  await api.PUT("/api/admins/{id}", { params: { path: { id: user.id } } });
  phone.value = "";
}

const remove = (id: string) => api.DELETE("/api/admins/{id}", { params: { path: { id } } });
</script>

<template>
  <PageHeading :title="t.admins" />
  <div class="split">
    <div class="stack">
      <LoadedList v-slot="{ items }" :from="admins" :empty="t.noAdmins">
        <ul class="card divided">
          <UserLine v-for="user in items" :key="user.id" :user>
            <span v-if="user.configuredAdmin" class="badge quiet">{{ t.configured }}</span>
            <ConfirmButton
              v-else
              class="small"
              :label="common.remove"
              :question="user.id === session?.user.id ? t.removeSelfQuestion : t.removeQuestion(user.nickname)"
              :action="() => remove(user.id)"
              :done="t.removed"
            />
          </UserLine>
        </ul>
      </LoadedList>
    </div>
    <AppForm
      v-slot="{ pending }"
      class="card"
      :action="add"
      :label="t.addAdmin"
      :done="t.added"
      :doubts="() => [t.addQuestion(phone)]"
      :refusals="{ NOT_FOUND: t.noUser }"
    >
      <!-- A retry must name the number that was confirmed. -->
      <TextField
        v-model="phone"
        name="phone"
        :label="common.phone"
        :hint="t.addHint"
        type="tel"
        autocomplete="off"
        :readonly="pending"
      />
    </AppForm>
  </div>
</template>
