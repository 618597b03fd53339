<!-- @component A member's buttons to come into a night, and to change where they play or go home. -->
<script lang="ts">
  import type { ClubMember, ClubNight } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const { visit, night, you }: { visit: Visit; night: ClubNight; you: ClubMember } = $props();

  const attempt = new ClubAttempt(() => visit);
  let changing = $state(false);

  const ways = $derived.by(() => {
    if (you.is_away) return [[you.where!, "I’m back"]];
    if (you.where && you.where !== "left") return [];
    if (night.venue !== "both")
      return [[night.venue === "online" ? "online" : "board", "Check in"]];
    return [
      ["board", "Check in at a board"],
      ["online", "Check in online"],
    ];
  });
</script>

{#if you.is_away}<p>You missed a call, so you are not being called just now.</p>{/if}
{#each ways as [where, words] (words)}
  <Button
    tone="gold"
    busy={attempt.busy}
    onclick={() => attempt.send("PUT", `/nights/${night.id}/players/${you.id}`, { where })}
  >
    {words}
  </Button>
{:else}
  <Button onclick={() => (changing = true)}>
    {night.venue === "both" ? "Change or go home" : "Go home"}
  </Button>
{/each}
<Failure {attempt} />

{#if changing}<Whereabouts {visit} {night} member={you} onclose={() => (changing = false)} />{/if}
