<!-- @component /club/KEY, and the screens under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { OUT_OF_REACH } from "../../api/http";
  import { socket } from "../../api/socket.svelte";
  import { notices } from "../../player/notices.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import Display from "./hall/Display.svelte";
  import Print from "./hall/Print.svelte";
  import Home from "./Home.svelte";
  import Members from "./members/Members.svelte";
  import Results from "./season/Results.svelte";
  import Season from "./season/Season.svelte";
  import { Visit } from "./visit.svelte";
  import { boardTask } from "./words";

  const READING = ["season", "members", "night"];

  const parts = $derived(router.path.split("/"));
  const key = $derived(/^[0-9a-f]{1,32}/.exec(parts[2] ?? "")?.[0] ?? "0");
  const [section, night] = $derived(parts.slice(3));
  const visit = $derived(new Visit(key));
  const whole = $derived(visit.whole || section === "display");
  const { club } = $derived(visit);

  $effect(() => {
    const [each, all] = [visit, whole];
    return untrack(() => each.follow(all));
  });
  // Someone who is reading another of the club's screens is told when they are wanted.
  const task = $derived(club ? boardTask(club) : "");
  $effect(() => {
    if (task) untrack(() => READING.includes(section) && notices.warn(task));
  });
  // A member comes by the club's id, which still works when its link has been replaced.
  $effect(() => {
    if (club?.you && key !== club.id)
      router.go(router.path.replace(key, club.id), { replace: true });
  });
</script>

{#if !club}
  <Page title="Club" width={30}>
    <Sheet>
      <p role="status">
        {visit.error || (socket.status === "lost" ? OUT_OF_REACH : "Finding the club…")}
      </p>
    </Sheet>
  </Page>
{:else if section === "display"}
  <Display {visit} {club} />
{:else if section === "print" && night}
  <Print {visit} {club} id={night} />
{:else if section === "night" && night}
  <Results {visit} id={night} />
{:else if section === "season"}
  <Season {visit} />
{:else if section === "members" && club.you}
  <Members {visit} {club} />
{:else}
  <Home {visit} {club} />
{/if}
