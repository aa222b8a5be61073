<script setup lang="ts">
import 'parlour-elements/qombi-game';
import { ref } from 'vue';

const score = ref(0);
</script>

<template>
  <qombi-game theme="dark" :timed="false" @game-score="score = $event.detail.score" />
  <output>{{ score }}</output>
</template>
