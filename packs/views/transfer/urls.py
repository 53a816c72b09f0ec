from django.urls import path
from django.views.generic import RedirectView

from packs.views.transfer import uploading

to_admin = RedirectView.as_view(url="/admin/packs/pack/")

urlpatterns = [
    path("editor/uploads", uploading.begin, name="begin_upload"),
    path("editor/uploads/<slug:upload_id>", uploading.receive, name="upload"),
    path("editor/import", to_admin, name="import_pack"),
    path("editor/packs/<int:pk>/report", to_admin, name="pack_report"),
    path("editor/packs/<int:pk>/export", to_admin, name="pack_export"),
    path("editor/packs/<int:pk>/script", to_admin, name="pack_script"),
]
