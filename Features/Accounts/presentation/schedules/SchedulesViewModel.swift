import CorePresentation

/// Words the state of the list of schedules.
struct SchedulesViewModel: ViewModel {
    let store: Store<SchedulesReducer>

    var viewState: Rows<ScheduleRow> {
        store.state.schedules.rows(ScheduleRow.init)
    }
}
