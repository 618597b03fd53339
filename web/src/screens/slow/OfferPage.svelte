<!-- @component /offer/CODE: a slow game that has yet to begin, for its host or for anyone asked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Destination } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { quincy } from "../quincy/game.svelte";
  import { addressOf } from "./offers";
  import OfferSheets from "./OfferSheets.svelte";

  // A link pasted from a message often has the sentence's full stop on its end.
  const code = $derived(router.path.match(/^\/offer\/([0-9a-f]{1,32})/)?.[1] ?? "0");
  const query = new Query<Destination>(() => `/links/${code}`);
  $effect(() => void (inbox.changes && untrack(() => query.refetch())));

  const found = $derived(query.value);
  $effect(() => {
    const address = found && !found.offer && addressOf(found);
    if (address) router.go(address, { replace: true });
  });
</script>

<Page title="A slow game" width={34}>
  {#if found?.offer}
    <OfferSheets offer={found.offer} link={found.link} onchange={() => query.refetch()} />
  {:else if found?.kind === "none"}
    <Sheet>
      <p role="alert">That invitation has been used, called off, or has lapsed.</p>
      <Actions><Button tone="gold" onclick={() => quincy.goToTitle()}>Home</Button></Actions>
    </Sheet>
  {:else}
    <Pending {query} words="Opening the invitation…" />
  {/if}
</Page>
