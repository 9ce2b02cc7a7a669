<script setup lang="ts">
import {
  ChevronRight,
  Download,
  Hourglass,
  MapPin,
  MonitorSmartphone,
  ShieldCheck,
  Smartphone,
  Store,
  UserX,
  Wallet,
} from "@lucide/vue";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { api, body } from "@/api/client";
import { sentences } from "@/api/explain";
import { isUndecided } from "@/api/refusal";
import { session } from "@/api/session";
import ActionButton from "@/ui/ActionButton.vue";
import AppDialog from "@/ui/AppDialog.vue";
import { saveFile } from "@/ui/download";
import LoadedData from "@/ui/LoadedData.vue";
import { common } from "@/ui/messages";
import PageHeading from "@/ui/PageHeading.vue";
import { forgetDrafts } from "./drafts";
import { t } from "./messages";
import NicknameForm from "./NicknameForm.vue";
import { useProfile } from "./profile";

const router = useRouter();
const profile = useProfile();

const groups = computed(() => [
  [
    { to: "/me/wallet", label: t.wallet, icon: Wallet },
    { to: "/me/addresses", label: t.addresses, icon: MapPin },
    { to: "/me/waitlists", label: t.waitlists, icon: Hourglass },
    { to: "/console", label: t.console, icon: Store },
    ...(profile.data?.admin ? [{ to: "/admin", label: t.admin, icon: ShieldCheck }] : []),
  ],
  [
    { to: "/me/devices", label: t.devices, icon: MonitorSmartphone },
    { to: "/me/phone", label: t.changePhone, icon: Smartphone },
    { to: "/me/deletion", label: t.deleteAccount, icon: UserX },
  ],
]);

async function download() {
  saveFile(await body(api.GET("/api/me/export", { parseAs: "blob" })), "account.json");
}

/** It works without the server too: nobody else has the token that this device forgets. */
async function logOut() {
  await api.DELETE("/api/sessions/current").catch((error: unknown) => {
    if (!isUndecided(error)) throw error;
  });
  await router.push("/");
  session.value = null;
  forgetDrafts();
}
</script>

<template>
  <div class="stack narrow">
    <PageHeading :title="t.account" />
    <LoadedData v-slot="{ data: me }" :from="profile">
      <div class="card row">
        <span class="avatar" aria-hidden="true">{{ [...me.nickname][0] }}</span>
        <div class="grow">
          <h2 class="one-line">{{ me.nickname }}</h2>
          <p class="muted">{{ me.phone }}</p>
        </div>
        <AppDialog :title="t.rename" :button="common.edit">
          <NicknameForm :current="me.nickname" />
        </AppDialog>
      </div>
      <p v-if="me.blocked" class="note hot">{{ sentences.BLOCKED }}</p>
      <div v-for="(links, group) in groups" :key="group" class="card divided">
        <RouterLink v-for="link in links" :key="link.to" :to="link.to" class="row">
          <component :is="link.icon" class="icon" /><span class="grow">{{ link.label }}</span
          ><ChevronRight class="muted" />
        </RouterLink>
      </div>
      <ActionButton :action="download" :done="t.downloaded"><Download />{{ t.download }}</ActionButton>
    </LoadedData>
    <ActionButton :action="logOut" :done="t.loggedOut">{{ t.logOut }}</ActionButton>
  </div>
</template>

<style scoped>
.avatar {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: 50%;
  background: var(--brand-soft);
  color: var(--brand-dark);
  font-size: 1.4rem;
  font-weight: 700;
}

.icon {
  color: var(--brand);
}
</style>
