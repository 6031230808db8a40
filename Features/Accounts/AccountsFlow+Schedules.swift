import CoreFeature
import CorePresentation

/// The screens for schedules and the forecast.
extension AccountsFlow {
    func schedulesScreen() -> Screen {
        let store = Store(container.schedulesReducer, state: SchedulesReducer.State())

        return Screen(SchedulesViewModel(store: store), view: SchedulesView.init) { route in
            switch route {
            case .add(let accounts):
                navigator.push(Screen(container.addScheduleForm(accounts: accounts)))
            case .edit(let schedule, let accounts):
                navigator.push(
                    Screen(container.editScheduleForm(for: schedule, accounts: accounts))
                )
            case .dates(let schedule):
                navigator.push(dueDatesScreen(for: schedule))
            case .enter(let status):
                navigator.push(Screen(container.enterScheduleForm(for: status)))
            case .proposals:
                navigator.push(proposalsScreen())
            case .forecast:
                navigator.push(forecastScreen())
            }
        }
    }

    func proposalsScreen() -> Screen {
        let store = Store(container.proposalsReducer, state: ProposalsReducer.State())
        return Screen(ProposalsViewModel(store: store), view: ProposalsView.init)
    }

    func forecastScreen() -> Screen {
        let store = Store(container.forecastReducer, state: ForecastReducer.State())
        let model = ForecastViewModel(store: store)

        return Screen(model, view: ForecastView.init) { [weak store] route in
            switch route {
            case .askLastDay:
                navigator.push(
                    Screen(container.forecastEndForm) { store?.send(.lastDayChosen($0)) }
                )
            case .schedules:
                navigator.push(schedulesScreen())
            }
        }
    }

    private func dueDatesScreen(for schedule: Schedule) -> Screen {
        let state = DueDatesReducer.State(schedule: schedule)
        let store = Store(container.dueDatesReducer, state: state)
        let model = DueDatesViewModel(store: store)

        return Screen(model, view: DueDatesView.init) { [weak store] route in
            switch route {
            case .chooseRow(let rows, let due):
                let picker = Picker.settlingRow(among: rows, due: due)
                navigator.push(Screen(picker) { store?.send(.rowChosen($0, due: due)) })
            }
        }
    }
}
