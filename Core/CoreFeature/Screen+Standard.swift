import CoreFiles
import CorePresentation
import CoreUI

/// The screens that Core supplies whole.
extension Screen {
    /// A form. `reply` is called after it has succeeded and closed.
    public convenience init<Content: Form>(
        _ form: Content,
        reply: @escaping (Content.Output) -> Void = { _ in }
    ) {
        let model = FormViewModel(form, completePath: \.pathCompletions)
        self.init(model, view: FormView.init, route: reply)
    }

    /// A question. `reply` is called after it has been answered and closed.
    public convenience init<Answer>(_ picker: Picker<Answer>, reply: @escaping (Answer) -> Void) {
        self.init(PickerViewModel(picker), view: PickerView.init, route: reply)
    }

    /// Long work, which starts when the screen opens.
    public convenience init(_ job: Job) {
        self.init(JobViewModel(job), view: JobView.init)
        isJob = true
    }
}
