import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import Synchronization
import Testing

@MainActor
struct EditFormTests {
    struct Plant: Equatable {
        var name = "Fern"
        var room = "Hall"
    }

    /// Stands for a database that another process can write to.
    final class Shelf: Sendable {
        private let stored = Mutex(Plant())

        var plant: Plant {
            get { stored.withLock { $0 } }
            set { stored.withLock { $0 = newValue } }
        }
    }

    struct EditPlantForm: EditForm {
        typealias Output = Plant

        enum Field { case name, room }

        let original: Plant
        let shelf: Shelf
        let title = "Edit plant"

        func fields(showing plant: Plant) -> [FormField<Field>] {
            [
                FormField(.name, "Name", text: plant.name),
                FormField(.room, "Room", text: plant.room),
            ]
        }

        func save(_ values: FormValues<Field>, over seen: Plant) -> EditOutcome<Plant, Plant> {
            var plant = shelf.plant
            guard plant == seen else { return .changedElsewhere(plant) }

            plant.name = values.changed(.name) ?? plant.name
            plant.room = values.changed(.room) ?? plant.room
            shelf.plant = plant
            return .saved(plant)
        }
    }

    let user: User
    let shelf = Shelf()

    init() async {
        user = await User()
        user.navigator.push(Screen(EditPlantForm(original: shelf.plant, shelf: shelf)))
    }

    @Test func keepsAnotherFieldThatWasChangedElsewhere() async {
        shelf.plant.room = "Study"

        await user.press("s", .control("s"))

        #expect(shelf.plant == Plant(name: "Ferns", room: "Study"))
    }

    @Test func asksBeforeItOverwritesTheSameField() async {
        shelf.plant.name = "Ivy"

        await user.press("s", .control("s"))
        #expect(user.screen.contains("Name was changed to 'Ivy' elsewhere"))
        #expect(user.screen.contains("Ferns"))
        #expect(shelf.plant.name == "Ivy")

        await user.press(.enter)
        #expect(shelf.plant.name == "Ferns")
    }

    @Test func asksAgainIfTheFieldChangesOnceMore() async {
        shelf.plant.name = "Ivy"
        await user.press("s", .control("s"))

        shelf.plant.name = "Moss"
        await user.press(.enter)

        #expect(user.screen.contains("Name was changed to 'Moss' elsewhere"))
        #expect(shelf.plant.name == "Moss")
    }
}
