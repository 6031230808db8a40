import CoreDomain
import CorePresentation

/// Asks how far back a sync should reach.
struct SyncSinceForm: Form {
    enum Field { case date }

    let time: any TimeSource
    let title = "Earlier"
    let introduction = "Fetches older transactions too, as far as the bank still has them."
    let fields = [FormField(Field.date, "Since", hint: "YYYY-MM-DD")]

    func submit(_ values: FormValues<Field>) async throws -> SyncRequest {
        SyncRequest(since: try values.day(.date, time))
    }
}
