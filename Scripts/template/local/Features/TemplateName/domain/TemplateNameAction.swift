/// What one step of the undo history did.
enum TemplateNameAction: Sendable {
    case added(TemplateItem)
    case edited(TemplateItem)
    case deleted([TemplateItem])
}
