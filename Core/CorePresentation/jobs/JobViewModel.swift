/// A job's state is text already, so its view shows it as it is.
package struct JobViewModel: ViewModel {
    package let store: Store<JobReducer>

    package init(_ job: Job) {
        store = Store(JobReducer(job: job), state: JobReducer.State(title: job.title))
    }

    package var viewState: JobReducer.State {
        store.state
    }
}
