<!-- @component The window, 5:4, with gingham curtains and a chickadee on a bough outside. -->
<script lang="ts">
  import Chickadee from "../Chickadee.svelte";
  import Picture from "../Picture.svelte";
  import Hill from "./Hill.svelte";
  import MapleLeaf from "./MapleLeaf.svelte";

  const id = $props.id();
  const VALANCE = "M12 8H238V30" + "q-14.125 16 -28.25 0".repeat(8) + "Z";
</script>

<Picture viewBox="0 0 250 200" spill>
  <pattern id="{id}-gingham" width="12" height="12" patternUnits="userSpaceOnUse">
    <rect width="12" height="12" fill="#f6e6cc" />
    <path d="M0 0H6V12H0Z" fill="#b23a2a" opacity="0.62" />
    <path d="M0 0H12V6H0Z" fill="#b23a2a" opacity="0.62" />
  </pattern>
  <path d="M12 14H240V186H244V200H10Z" fill="#170a03" opacity="0.3" />
  <rect x="15" y="12" width="220" height="172" fill="#efe0bc" stroke="#2e1a0d" stroke-width="1.5" />
  <g transform="translate(25 26)">
    <Hill />
    <path d="M0 92Q40 80 88 84M20 87L30 96" fill="none" stroke="#5a3317" stroke-width="3.5" />
    <g transform="translate(33 103) rotate(160) scale(0.42)"><MapleLeaf colour="#c8412a" /></g>
    <g transform="translate(85 91) rotate(150) scale(0.38)"><MapleLeaf colour="#d9722b" /></g>
    <g transform="translate(58 82) scale(0.72)"><Chickadee /></g>
    <path d="M0 0H200V150H0Z" fill="none" stroke="#a58c60" stroke-width="2" />
    <rect x="97" width="6" height="150" fill="#efe0bc" stroke="#a58c60" />
  </g>
  <g stroke="#2e1a0d" stroke-width="1.5">
    <g fill="url(#{id}-gingham)">
      <path
        d="M12 20H48Q42 84 22 116Q32 140 30 168Q20 172 11 168ZM238 20H202Q208 84 228 116Q218 140 220 168Q230 172 239 168Z"
      />
      <path d="M34 36Q32 80 18 114M216 36Q218 80 232 114" fill="none" opacity="0.25" />
      <path d={VALANCE} />
    </g>
    <path d="M11 117L23 115M239 117L227 115" stroke="#e0a93b" stroke-width="5" />
    <rect x="5" y="4" width="240" height="6" rx="3" fill="#b57f45" />
    <rect x="5" y="180" width="240" height="12" rx="3" fill="#f6ecd3" />
    <g transform="translate(62 180)">
      <path d="M0 -21Q0 -28 5 -29" fill="none" stroke="#4c6a2c" stroke-width="4" />
      <ellipse cy="-11" rx="17" ry="12" fill="#e07f28" />
      <ellipse cy="-11" rx="8" ry="12" fill="#ee9638" stroke="#a8521a" />
    </g>
  </g>
</Picture>
