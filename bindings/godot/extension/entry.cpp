// Where Godot enters the extension: registers the classes and their help.
#include "engine.h"
#include "instance.h"
#include "methods.h"
#include "schema.h"
#include "types.h"

namespace skua::godot {
namespace {

void free_instance(void* /*structure*/, void* instance) { delete static_cast<Instance*>(instance); }

Object* create_instance(void* structure, GDExtensionBool notify) {
  return Instance::create(*static_cast<const Structure*>(structure), notify != 0);
}

void register_library_class() {
  const GDExtensionClassCreationInfo4 info{
      .is_abstract = 1, .is_exposed = 1, .free_instance_func = free_instance};
  StringName name(library_class);
  engine.classdb_register_extension_class4(engine.library, name.native(), StringName("Object").native(),
                                           &info);
  for (const Enumeration* enumeration : schema::enumerations) {
    GDExtensionInt value = 0;
    for (const char* constant : enumeration->constants) {
      engine.classdb_register_extension_class_integer_constant(engine.library, name.native(),
                                                               StringName(enumeration->name).native(),
                                                               StringName(constant).native(), value++, 0);
    }
  }
  for (const Function& function : schema::functions) register_function(library_class, function, true);
}

void register_structure(const Structure& structure) {
  const GDExtensionClassCreationInfo4 info{.is_exposed = 1,
                                           .create_instance_func = create_instance,
                                           .free_instance_func = free_instance,
                                           .class_userdata = const_cast<Structure*>(&structure)};
  engine.classdb_register_extension_class4(engine.library, StringName(structure.name).native(),
                                           StringName(base_class_of(structure)).native(), &info);
  for (const Slot& field : structure.fields) register_property(structure, field);
  for (const Function& method : structure.methods) register_function(structure.name, method, false);
}

/// Only the editor's build of Godot has this function.
void load_help() {
  const auto load = reinterpret_cast<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
      engine.find("editor_help_load_xml_from_utf8_chars"));
  for (const char* page : schema::help_pages) load(page);
}

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_EDITOR) load_help();
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  register_library_class();
  for (const Structure* structure : schema::structures) register_structure(*structure);
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  for (const Structure* structure : schema::structures)
    engine.classdb_unregister_extension_class(engine.library, StringName(structure->name).native());
  engine.classdb_unregister_extension_class(engine.library, StringName(library_class).native());
}

}  // namespace
}  // namespace skua::godot

#ifdef _WIN32
#define SKUA_EXPORT __declspec(dllexport)
#else
#define SKUA_EXPORT __attribute__((visibility("default")))
#endif

/// Named in skua.gdextension.
extern "C" SKUA_EXPORT GDExtensionBool skua_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                       GDExtensionClassLibraryPtr library,
                                                       GDExtensionInitialization* initialization) {
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, skua::godot::initialize,
                     skua::godot::deinitialize};
  return skua::godot::load_engine(find, library) ? 1 : 0;
}
