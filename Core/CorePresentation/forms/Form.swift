/// A screen of fields that ends in one action.
///
///     struct AddNoteForm: Form {
///         enum Field { case title, text }
///
///         let addNote: AddNoteUseCase
///         let title = "New note"
///
///         var fields: [FormField<Field>] {
///             [FormField(.title, "Title"), .textArea(.text, "Text")]
///         }
///
///         func submit(_ values: FormValues<Field>) async throws -> Note {
///             try await addNote.execute(title: values[.title], text: values[.text]).get()
///         }
///     }
///
/// A flow shows it with `Screen(form) { note in … }`. To edit a stored row, use an `EditForm`.
public protocol Form: Sendable {
    /// An enum with a case for each field.
    associatedtype Field: Hashable & Sendable
    /// What a successful `submit` hands to the flow, once the form has closed.
    associatedtype Output: Sendable

    /// The screen's title.
    var title: String { get }

    /// Text to read before filling in the fields.
    var introduction: String { get }

    /// The fields, from the top.
    var fields: [FormField<Field>] { get }

    /// The fields at the bottom that few people need. The form can be submitted from the field
    /// before them, so adding one does not change the keys that a quick entry takes.
    var extraFields: Set<Field> { get }

    /// Acts on the values, as a commit. An error keeps the form open with all that was typed.
    func submit(_ values: FormValues<Field>) async throws -> Output

    /// The field that an error from `submit` is about, if any.
    func field(for error: any Error) -> Field?

    /// What to tell the user after a successful `submit`.
    func notice(for output: Output) -> String

    /// What the field's text could be completed to, best first.
    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String]

    /// Text for other fields, now that the user has left this one. Fields that the user has typed
    /// in keep their text.
    func proposals(after field: Field, in values: FormValues<Field>) async throws -> [Field: String]
}

extension Form {
    /// None.
    public var introduction: String {
        ""
    }

    /// None.
    public var extraFields: Set<Field> {
        []
    }

    /// None, so the message shows below the fields.
    public func field(for error: any Error) -> Field? {
        nil
    }

    /// Nothing.
    public func notice(for output: Output) -> String {
        ""
    }

    /// None.
    public func suggestions(
        for field: Field,
        in values: FormValues<Field>
    ) async throws -> [String] {
        []
    }

    /// None.
    public func proposals(
        after field: Field,
        in values: FormValues<Field>
    ) async throws -> [Field: String] {
        [:]
    }
}
