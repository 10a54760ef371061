export { Button } from "./Button.tsx";
export { Card, Notice, Progress, Spinner } from "./Card.tsx";
export { type Option, Segmented, Switch } from "./Choice.tsx";
export { classes } from "./classes.ts";
export { Confirm, Dialog } from "./Dialog.tsx";
export { Icon, type IconName } from "./Icon.tsx";
export { announce, toast } from "./toast.tsx";
