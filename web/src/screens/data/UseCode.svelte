<!-- @component The new device's half of a move: typing the code. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { request, type ApiError } from "../../api/http";
  import type { Guest } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { quincy } from "../quincy/game.svelte";
  import { restart } from "./restart";

  /** The field's label. */
  const { children }: { children: Snippet } = $props();

  const PATIENCE = 5 * 60_000;
  const id = $props.id();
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

<form onsubmit={use}>
  <label for={id}>{@render children()}</label>
  <p id="{id}-change">
    <b>Your name and settings here will change</b> to those that come with the code.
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
