<script lang="ts">
  import 'parlour-elements/qombi-game';

  let score = $state(0);
</script>

<qombi-game theme="dark" timed={false} ongame-score={(event) => (score = event.detail.score)}></qombi-game>
<output>{score}</output>
