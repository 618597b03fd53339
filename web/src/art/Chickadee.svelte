<!-- @component The shop's bird, for use inside a drawing: about 100 by 70, facing right, feet at the origin. -->
<g stroke="#2e1d12" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
  <path d="M-2 -10L-3 0M8 -10L8 0M-7 1L1 0M4 1L12 0" stroke-width="2" />
  <path d="M-20 -28L-56 -12Q-57 -6 -51 -4L-14 -16Z" fill="#56626b" />
  <path d="M-24 -22L-50 -9" stroke="#c8d0d2" stroke-width="1" />
  <path
    d="M-28 -22C-20 -36 -10 -46 0 -50L32 -42C36 -20 22 -7 4 -7C-10 -7 -20 -13 -28 -22Z"
    fill="#fdf6e3"
  />
  <path
    d="M-26 -21C-14 -26 2 -32 10 -34C22 -24 14 -10 2 -8C-10 -8 -19 -13 -26 -21Z"
    fill="#e9bd7e"
    stroke="none"
  />
  <path
    d="M-2 -50C8 -46 12 -38 8 -31C2 -20 -18 -16 -36 -18C-26 -30 -16 -44 -2 -50Z"
    fill="#7f8c92"
  />
  <path
    d="M-6 -36Q-14 -26 -27 -22M0 -33Q-6 -25 -17 -22M-12 -37Q-18 -30 -25 -26"
    fill="none"
    stroke="#e6eae6"
  />
  <path d="M34 -54L44 -49L34 -46Z" fill="#2e1d12" />
  <path
    d="M-3 -49C-2 -62 7 -68 17 -68C28 -68 36 -60 35 -49C35 -40 28 -34 18 -35C10 -36 1 -41 -3 -49Z"
    fill="#fffdf6"
    stroke="none"
  />
  <path
    d="M-3 -49C-2 -62 7 -68 17 -68C28 -68 36 -60 35 -50C24 -49 12 -55 -3 -49ZM35 -48C35 -42 34 -36 31 -31C25 -31 19 -34 16 -38C24 -39 30 -43 35 -48Z"
    fill="#221c1a"
  />
  <circle cx="24" cy="-54.5" r="3" fill="#000" stroke="#8d8782" stroke-width="0.8" />
  <circle cx="25" cy="-55.5" r="1" fill="#fff" stroke="none" />
</g>
