<script setup lang="ts" generic="T">
import { reactive } from "vue";

const { initial } = defineProps<{ initial: T }>();
const typed = reactive<{ value: T }>({ value: initial });
</script>

<!--
  What is typed in one opening of a dialog. The next opening starts afresh, while a write that is still being retried
  goes on with its own.
-->
<template>
  <slot :typed />
</template>
