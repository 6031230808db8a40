import CoreDomain
import TestSupport
import Testing

@testable import CorePresentation

/// The reducers of the screens that Core supplies whole.
@MainActor
struct StandardReducerTests {
    struct NameForm: Form {
        enum Field { case name }

        let title = "Name"
        let fields = [FormField(Field.name, "Name")]

        func submit(_ values: FormValues<Field>) throws -> String {
            guard !values[.name].isEmpty else { throw FormProblem("Type one.", at: Field.name) }
            return values[.name]
        }
    }

    func formStore() -> TestStore<FormReducer<NameForm>> {
        let form = NameForm()
        let reducer = FormReducer(form: form, completePath: { _ in [] })
        return TestStore(reducer, state: FormState(fields: form.fields))
    }

    @Test func aFormClosesWithItsOutput() async throws {
        let store = formStore()
        store.send(.input(.edit(.insert("Ivy")))) { $0.edit(.insert("Ivy")) }
        try await store.receive(.suggestions)

        store.send(.input(.advance)) { $0.isSubmitting = true }
        try await store.commit()

        #expect(store.wentBack)
        #expect(store.routes == ["Ivy"])
    }

    @Test(arguments: [(0, false), (1, true), (2, false), (3, true)])
    func aFormSubmitsBeforeItsExtraFieldsAndAtTheLast(focus: Int, submits: Bool) {
        var state = FormState(fields: (0...3).map { FormField($0, "Field") })
        state.focus = focus

        #expect(state.submitsOnAdvance(extraFields: [2, 3]) == submits)
    }

    @Test func aRefusedFormStaysOpen() async throws {
        let store = formStore()

        store.send(.input(.submit)) { $0.isSubmitting = true }
        try await store.commit { state in
            state.isSubmitting = false
            state.problem = FormProblem("Type one.", at: .name)
        }

        #expect(!store.wentBack)
    }

    @Test func aPickerRoutesToTheChosenAnswer() {
        let choices = [Picker.Choice("One", answer: 1), Picker.Choice("Two", answer: 2)]
        let reducer = PickerReducer(picker: Picker("Which", question: "?", choices: choices))
        let store = TestStore(reducer, state: reducer.initialState)

        store.send(.list(.moved(Move(by: 1)))) { $0.select(1) }
        store.send(.chooseTapped)

        #expect(store.routes == [2])
    }

    @Test func aJobRunsOnlyOnce() async throws {
        let job = Job("Import") { _ in Report("Done.", json: [:], warnings: ["One was odd."]) }
        let store = TestStore(JobReducer(job: job), state: JobReducer.State(title: "Import"))

        store.refresh { $0.progress = WorkProgress("Working…") }
        try await store.commit { state in
            state.report = .loaded("Done.")
            state.warnings = ["One was odd."]
        }
        store.refresh()

        #expect(store.state.report == .loaded("Done."))
    }
}
