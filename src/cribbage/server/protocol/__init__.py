"""Every message, typed once. The page's TypeScript types are generated from these."""
