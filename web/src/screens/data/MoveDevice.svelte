<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { Guest } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { quincy } from "../quincy/game.svelte";
  import Done from "./Done.svelte";
  import GetCode from "./GetCode.svelte";
  import { restart, restartedFor } from "./restart";

  const PATIENCE = 5 * 60_000;
  const id = $props.id();
  const moved = restartedFor("moved");
  const before = me.guest?.id;

  let typed = $state("");
  let busy = $state(false);
  let trouble = $state("");

  async function use(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [busy, trouble] = [true, ""];
    try {
      await request("POST", "/move", { code: typed }, { timeout: PATIENCE });
    } catch (error) {
      // The move may have been made, by this try or the last, and only its answer lost.
      const now = await request<Guest>("POST", "/guest").catch(() => null);
      if (!now || now.id === before) {
        [busy, trouble] = [false, (error as ApiError).message];
        return;
      }
    }
    restart("moved");
  }
</script>

{#if moved}<Done>Welcome, {me.guest?.name}. Your games are on this device now.</Done>{/if}
<GetCode />
<form onsubmit={use}>
  <label for={id}><b>On the new device,</b> open Your data and type the code.</label>
  <p id="{id}-change">
    <b>Your name and settings here will change</b> to those of the other device.
    {#if quincy.underWay}The game that you have under way here will end.{/if}
  </p>
  <input
    {id}
    aria-describedby="{id}-change"
    class="field"
    bind:value={typed}
    maxlength="20"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <Button type="submit" {busy}>{busy ? "Moving…" : "Use code"}</Button>
</form>
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
<p class="aside">
  Games and puzzles already on the new device are added to yours, and the old device keeps working.
</p>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem 0.6rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }
  label,
  form p {
    grid-column: 1 / -1;
  }
  input {
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
