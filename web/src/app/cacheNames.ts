/** Downloads are named by their content, so one cache serves every release. */
export const FILE_CACHE = "luft-files";
export const APP_CACHE_PREFIX = "luft-app-";
