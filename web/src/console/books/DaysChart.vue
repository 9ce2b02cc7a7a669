<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import type { StatementDay } from "@/api/schema";
import { yuan } from "@/locale/numbers";
import { t } from "./messages";

const HEIGHT = 240;
const MARGIN = { top: 10, right: 4, bottom: 26, left: 68 };
const WIDEST_BAR = 24;
const series = ["soldCents", "redeemedCents", "refundedCents"] as const;

const { days } = defineProps<{ days: StatementDay[] }>();
const { width } = useElementSize(useTemplateRef("frame"), { width: 600, height: HEIGHT });

/** Round amounts that take in every bar. Undone redemptions can put a day below zero. */
const levels = computed(() => {
  const amounts = days.flatMap((day) => series.map((name) => day[name]));
  const [low, high] = [Math.min(0, ...amounts), Math.max(400, ...amounts)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = power * ([1, 2, 5].find((times) => times * power * 4 >= high - low) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
});
const slot = computed(() => (width.value - MARGIN.left - MARGIN.right) / days.length);
const bar = computed(() => Math.min(WIDEST_BAR, slot.value / (series.length + 1)));

const middle = (index: number) => MARGIN.left + (index + 0.5) * slot.value;
function y(cents: number) {
  const [low, high] = [levels.value[0]!, levels.value.at(-1)!];
  return MARGIN.top + ((high - cents) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
}

const labelEvery = computed(() => Math.ceil(64 / slot.value));
const total = (name: (typeof series)[number]) => yuan(days.reduce((sum, day) => sum + day[name], 0));
const describe = (day: StatementDay) => [day.day, ...series.map((name) => `${t.series[name]} ${yuan(day[name])}`)];
</script>

<template>
  <div ref="frame" class="stack tight chart">
    <svg width="100%" :height="HEIGHT" role="img" :aria-label="t.byDay">
      <g v-for="cents in levels" :key="cents">
        <line :x1="MARGIN.left" :x2="width - MARGIN.right" :y1="y(cents)" :y2="y(cents)" />
        <text :x="MARGIN.left - 6" :y="y(cents) + 4" text-anchor="end">{{ yuan(cents) }}</text>
      </g>
      <g v-for="(day, index) in days" :key="day.day">
        <title>{{ describe(day).join("\n") }}</title>
        <rect class="day" :x="middle(index) - slot / 2" :width="slot" :height="HEIGHT - MARGIN.bottom" />
        <rect
          v-for="(name, place) in series"
          :key="name"
          :class="name"
          :x="middle(index) + (place - series.length / 2) * bar"
          :y="y(Math.max(0, day[name]))"
          :width="bar"
          :height="Math.abs(y(day[name]) - y(0))"
        />
        <text
          v-if="index % labelEvery === 0 && middle(index) < width - 18"
          :x="middle(index)"
          :y="HEIGHT - 6"
          text-anchor="middle"
        >
          {{ day.day.slice(5) }}
        </text>
      </g>
    </svg>
    <ul class="row wrap end">
      <li v-for="name in series" :key="name" class="row tight muted">
        <svg width="12" height="12" aria-hidden="true"><rect :class="name" width="12" height="12" /></svg>
        {{ t.series[name] }} {{ total(name) }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.day {
  fill: transparent;
}

g:hover > .day {
  fill: var(--ground);
}

/* They differ in lightness too, and always stand in the legend's order. */
.soldCents {
  fill: color-mix(in srgb, var(--info) 60%, white);
}

.redeemedCents {
  fill: color-mix(in srgb, var(--good) 80%, black);
}

.refundedCents {
  fill: var(--brand);
}
</style>
