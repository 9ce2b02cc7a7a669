<script setup lang="ts">
defineProps<{ label: string; placeholder?: string }>();
const words = defineModel<string>({ required: true });
</script>

<template>
  <input
    v-model.trim="words"
    class="input"
    type="search"
    maxlength="100"
    :aria-label="label"
    :placeholder="placeholder ?? label"
  />
</template>
