<script setup lang="ts">
import { useProfile } from "@/account/profile";
import ConfirmButton from "@/ui/ConfirmButton.vue";
import { t } from "./messages";
import ReasonButton from "./ReasonButton.vue";
import { type Subject, useSuspension } from "./suspension";

defineOptions({ inheritAttrs: false });
const props = defineProps<Subject>();
const suspension = useSuspension(() => props);
const me = useProfile();
</script>

<template>
  <!-- The slot is the staff's own switch, which a suspension takes away. -->
  <slot v-if="!suspension.current" />
  <template v-if="me.data?.admin">
    <ConfirmButton
      v-if="suspension.current"
      v-bind="$attrs"
      :label="t.lift"
      :question="t.liftQuestion"
      :action="suspension.lift"
      :done="t.lifted"
    />
    <ReasonButton
      v-else
      v-bind="$attrs"
      :label="t.suspend"
      :question="t.suspendQuestion[kind]"
      :hint="t.suspendHint"
      :action="suspension.suspend"
      :done="t.suspended"
    />
  </template>
</template>
