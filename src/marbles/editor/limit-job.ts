export const limitJob = {
  source: () => import('../solver/limit-job.js?worker-source'),
  local: () => import('../solver/limit-job.js'),
};
