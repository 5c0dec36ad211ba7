// Runs in the page before its own script: notes what it asks of its workers, and can make them wait.

export function spyOnWorkers() {
  const post = Worker.prototype.postMessage;
  const spy = {
    keyedJobs: 0,
    /** Until `release`, requests stay here. */
    held: undefined,
    /** Asks a worker like the page's own, which is far quicker than pressing buttons. */
    ask(job, ...input) {
      spy.worker ??= new Worker(spy.workerUrl);
      post.call(spy.worker, { job, input });
      return new Promise((resolve) => (spy.worker.onmessage = ({ data }) => resolve(data.result)));
    },
    release() {
      for (const send of spy.held) send();
      spy.held = undefined;
    },
  };

  Worker.prototype.postMessage = function (request) {
    if (!request.job) return post.apply(this, arguments);
    if (request.input[0]?.key) spy.keyedJobs++;
    if (spy.held) spy.held.push(() => post.call(this, request));
    else post.call(this, request);
  };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      spy.workerUrl ??= url;
    }
  };
  window.spy = spy;
}
