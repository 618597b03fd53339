<!-- @component How far a long job has got. -->
<script lang="ts" module>
  export interface Stage {
    words: string;
    /** From 0 to 1. */
    share: number;
  }
</script>

<script lang="ts">
  const { stage }: { stage: Stage } = $props();
</script>

<label>{stage.words}<progress value={stage.share}></progress></label>

<style>
  label {
    display: grid;
    font-weight: 700;
  }
</style>
