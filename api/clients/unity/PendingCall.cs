namespace Dungeond
{
    /// <summary>
    /// A call that has started. It finishes and frees what it holds by itself, because Unity never resumes or disposes
    /// of a stopped coroutine.
    /// </summary>
    internal abstract class PendingCall
    {
        // Written last, so that the main thread sees the rest when another thread finishes the call.
        private volatile bool isDone;

        public bool IsDone => isDone;
        public int Status { get; private set; }
        /// <summary>What dungeond answered: a problem unless the status is 200.</summary>
        public string Text { get; private set; }
        /// <summary>Why there is no answer from dungeond, or null.</summary>
        public string Failure { get; private set; }

        protected void Finish(int status, string text)
        {
            Status = status;
            Text = text;
            isDone = true;
        }

        protected void Fail(string failure, int status = 0)
        {
            Status = status;
            Failure = failure;
            isDone = true;
        }
    }
}
