<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { dateTime, timeOfDay } from "@/locale/times";
import { t } from "./messages";
import type { Point } from "./progress";

const HEIGHT = 280;
const MARGIN = { top: 10, right: 8, bottom: 26, left: 46 };
const SIX_HOURS = 6 * 3_600_000;
const series = ["remaining", "claimed", "paid"] as const;

const { points } = defineProps<{ points: Point[] }>();
const { width } = useElementSize(useTemplateRef("frame"), { width: 600, height: HEIGHT });

const start = computed(() => points[0]?.at ?? 0);
const span = computed(() => Math.max(1000, (points.at(-1)?.at ?? 0) - start.value));
/** A multiple of four, so that every grid line has a whole number. */
const top = computed(() => 4 * Math.ceil(Math.max(1, ...points.map((point) => point.claimed + point.remaining)) / 4));

const x = (at: number) => MARGIN.left + ((at - start.value) / span.value) * (width.value - MARGIN.left - MARGIN.right);
const y = (units: number) => MARGIN.top + (1 - units / top.value) * (HEIGHT - MARGIN.top - MARGIN.bottom);
const timeLabel = (at: number) => (span.value > SIX_HOURS ? dateTime(at) : timeOfDay(at));
const summary = computed(() => series.map((name) => `${t[name]} ${points.at(-1)?.[name] ?? 0}`).join(", "));
</script>

<template>
  <div ref="frame" class="stack tight chart">
    <svg width="100%" :height="HEIGHT" role="img" :aria-label="`${t.chart}: ${summary}`">
      <g v-for="share in [0, 0.25, 0.5, 0.75, 1]" :key="share">
        <line :x1="MARGIN.left" :x2="width - MARGIN.right" :y1="y(share * top)" :y2="y(share * top)" />
        <text :x="MARGIN.left - 8" :y="y(share * top) + 4" text-anchor="end">{{ share * top }}</text>
      </g>
      <text
        v-for="(anchor, index) in ['start', 'middle', 'end']"
        :key="anchor"
        :x="x(start + (span * index) / 2)"
        :y="HEIGHT - 6"
        :text-anchor="anchor"
      >
        {{ timeLabel(start + (span * index) / 2) }}
      </text>
      <polyline
        v-for="name in series"
        :key="name"
        :class="name"
        :points="points.map((point) => `${x(point.at)},${y(point[name])}`).join(' ')"
      />
    </svg>
    <ul class="row wrap end">
      <li v-for="name in series" :key="name" class="row tight muted">
        <svg width="24" height="6" aria-hidden="true"><polyline :class="name" points="0,3 24,3" /></svg>{{ t[name] }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
polyline {
  fill: none;
  stroke-linejoin: round;
  stroke-width: 2.5;
}

/* The dashes tell the lines apart without their colours. */
.remaining {
  stroke: var(--info);
  stroke-dasharray: 2 4;
}

.claimed {
  stroke: var(--brand);
}

.paid {
  stroke: var(--good);
  stroke-dasharray: 8 4;
}
</style>
