#include "daemon/handover.h"

static void run_on_worker(Task *task, Job *job)
{
    Handover *handover = (Handover *)task;
    exchange_run_large(handover->exchange, job);
    inbox_post(handover->inbox,
               &(Message){.kind = MESSAGE_WORK_DONE, .connection = handover->exchange->connection});
}

bool handover_start(Handover *handover, Exchange *exchange, IoThread *thread)
{
    *handover = (Handover){.task.run = run_on_worker, .exchange = exchange, .inbox = &thread->inbox};
    return pool_submit(&thread->shared->pool, &handover->task);
}
